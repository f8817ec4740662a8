# Makes what Maven needs: SWIG's Java sources in generated/, and the native libraries and licences in resources/.
# It is a project of its own so that the library configures without a JDK. cmake/packages/java.cmake runs it.
cmake_minimum_required(VERSION 3.20)
project(bregkern_jni LANGUAGES C)

set(BREGKERN_LIBRARY "" CACHE FILEPATH "The built bregkern library")
set(BREGKERN_NOTICES "" CACHE FILEPATH "The licences of what is linked into it")
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

find_package(SWIG 4.0 REQUIRED)
find_program(BREGKERN_JAVAC javac HINTS $ENV{JAVA_HOME}/bin REQUIRED)
file(REAL_PATH ${BREGKERN_JAVAC} javac)
cmake_path(GET javac PARENT_PATH jdk_programs)
find_path(BREGKERN_JNI_INCLUDE jni.h HINTS ${jdk_programs}/../include REQUIRED)
find_path(BREGKERN_JNI_SYSTEM_INCLUDE jni_md.h HINTS ${BREGKERN_JNI_INCLUDE} PATH_SUFFIXES linux darwin win32 REQUIRED)

# The folder that NativeLibrary.java looks in.
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
string(REPLACE amd64 x86_64 platform ${platform})
string(REPLACE arm64 aarch64 platform ${platform})
set(libraries ${PROJECT_BINARY_DIR}/resources/org/bregkern/native/${platform})

set(generated ${PROJECT_BINARY_DIR}/generated/org/bregkern)
file(MAKE_DIRECTORY ${generated})
file(GLOB headers ${root}/include/bregkern/*.h)
add_custom_command(OUTPUT wrapper.c
  COMMAND ${SWIG_EXECUTABLE} -java -Werror -package org.bregkern -outdir ${generated} -I${root}/include -o wrapper.c
    ${root}/bindings/swig/java.i
  COMMAND ${CMAKE_COMMAND} -E rm ${generated}/NativeConstants.java
  DEPENDS ${root}/bindings/swig/java.i ${root}/bindings/swig/bregkern.i ${headers})

set(sources src/main/c/callbacks.c src/main/c/arrays.c)
set_source_files_properties(${sources} PROPERTIES
  COMPILE_OPTIONS "$<$<C_COMPILER_ID:GNU,Clang>:-Wall;-Wextra;$<$<BOOL:${BREGKERN_WERROR}>:-Werror>>")
add_library(bregkern_jni SHARED wrapper.c ${sources})
target_include_directories(bregkern_jni PRIVATE src/main/c ${root}/include)
target_include_directories(bregkern_jni SYSTEM PRIVATE ${BREGKERN_JNI_INCLUDE} ${BREGKERN_JNI_SYSTEM_INCLUDE})
target_compile_options(bregkern_jni PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-fno-strict-aliasing>)
target_link_libraries(bregkern_jni PRIVATE ${BREGKERN_LIBRARY})
# Java loads bregkern first, so this library needs no path to it.
set_target_properties(bregkern_jni PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden SKIP_BUILD_RPATH ON
  LIBRARY_OUTPUT_DIRECTORY ${libraries} RUNTIME_OUTPUT_DIRECTORY ${libraries})

configure_file(${BREGKERN_LIBRARY} ${libraries}/${CMAKE_SHARED_LIBRARY_PREFIX}bregkern${CMAKE_SHARED_LIBRARY_SUFFIX}
  COPYONLY)
file(COPY ${root}/LICENSE ${BREGKERN_NOTICES} DESTINATION ${PROJECT_BINARY_DIR}/resources/META-INF)
