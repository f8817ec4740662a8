# bregkern_blas: the BLAS and LAPACK that go into the library.
#
# On Linux this is a static OpenBLAS with hidden symbols, so that neither the host's BLAS nor ours can replace the
# other. It runs single-threaded under the library's own threads: see lib/linalg/private_openblas.cpp.

add_library(bregkern_blas INTERFACE)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_library(BREGKERN_OPENBLAS libopenblas.a PATH_SUFFIXES openblas-serial openblas-pthread)
  if(NOT BREGKERN_OPENBLAS)
    message(FATAL_ERROR "libopenblas.a was not found: install libopenblas-serial-dev or set BREGKERN_OPENBLAS")
  endif()
  # --wrap=malloc would catch the library's own calls too, so this one is renamed in a copy of the archive.
  set(openblas_copy ${PROJECT_BINARY_DIR}/libbregkern_openblas.a)
  if(${BREGKERN_OPENBLAS} IS_NEWER_THAN ${openblas_copy})
    execute_process(COMMAND_ERROR_IS_FATAL ANY
      COMMAND ${CMAKE_OBJCOPY} --redefine-sym malloc=bregkern_malloc_or_throw ${BREGKERN_OPENBLAS} ${openblas_copy})
  endif()
  target_link_libraries(bregkern_blas INTERFACE ${openblas_copy} -l:libgfortran.a m)
  target_link_options(bregkern_blas INTERFACE
    "LINKER:--gc-sections,--wrap=getenv,--wrap=blas_memory_alloc,--wrap=blas_memory_free,--wrap=xerbla_")
else()
  find_package(LAPACK REQUIRED)
  target_link_libraries(bregkern_blas INTERFACE LAPACK::LAPACK)
endif()
