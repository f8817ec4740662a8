if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${BREGKERN_WERROR}>:-Werror>)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)  # It misfires inside Eigen.
endif()

if(BREGKERN_SANITIZE MATCHES "fuzzer")  # Only the fuzzers themselves get libFuzzer's main.
  string(REPLACE fuzzer fuzzer-no-link BREGKERN_SANITIZE ${BREGKERN_SANITIZE})
endif()
if(BREGKERN_SANITIZE)
  add_compile_options(-fsanitize=${BREGKERN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${BREGKERN_SANITIZE})
endif()
