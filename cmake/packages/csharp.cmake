# package_csharp: the NuGet package. Its tools are looked up when it is built, so configuring needs none of them.

set(csharp_source ${PROJECT_SOURCE_DIR}/bindings/csharp)
set(csharp_build ${PROJECT_BINARY_DIR}/csharp)
set(csharp_interface ${PROJECT_SOURCE_DIR}/bindings/swig/csharp.i)
file(GLOB csharp_headers ${PROJECT_SOURCE_DIR}/include/bregkern/*.h)

add_custom_command(
  OUTPUT ${csharp_build}/swig/glue.c
  COMMAND ${CMAKE_COMMAND} -E make_directory ${csharp_build}/swig
  COMMAND swig -csharp -Werror -I${PROJECT_SOURCE_DIR}/include -namespace BregKern.Interop -dllimport bregkern_csharp
          -DSWIG_CSHARP_NO_EXCEPTION_HELPER -DSWIG_CSHARP_NO_STRING_HELPER -DSWIG_CSHARP_NO_IMCLASS_STATIC_CONSTRUCTOR
          -outdir ${csharp_build}/swig -outfile Native.g.cs -o ${csharp_build}/swig/glue.c ${csharp_interface}
  DEPENDS ${csharp_interface} ${PROJECT_SOURCE_DIR}/bindings/swig/bregkern.i ${csharp_headers}
  VERBATIM)

add_library(bregkern_csharp SHARED EXCLUDE_FROM_ALL ${csharp_build}/swig/glue.c)
target_link_libraries(bregkern_csharp PRIVATE bregkern)
set_target_properties(bregkern_csharp PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${csharp_build}/native
  EXPORT_COMPILE_COMMANDS OFF  # Generated code is not for the linter.
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

add_custom_target(package_csharp
  COMMAND ${CMAKE_COMMAND} -E copy_if_different
          $<TARGET_FILE:bregkern> ${csharp_build}/native/$<TARGET_SONAME_FILE_NAME:bregkern>
  COMMAND ${csharp_source}/with-sdk dotnet pack ${csharp_source}/BregKern --verbosity quiet
          --output ${PROJECT_BINARY_DIR}/dist -p:Version=${PROJECT_VERSION} -p:BuildFolder=${csharp_build}
  # NuGet would go on using its unpacked copy of an earlier build with the same version.
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${csharp_build}/packages
  DEPENDS bregkern_csharp
  VERBATIM)
add_dependencies(packages package_csharp)
