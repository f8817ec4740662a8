# The R source package. It holds the library's sources and SWIG's output, so it installs without a checkout or SWIG.

add_custom_target(package_r
  COMMAND ${CMAKE_COMMAND} -E env BREGKERN_BUILD=${PROJECT_BINARY_DIR}
    ${PROJECT_SOURCE_DIR}/bindings/r/tools/build_tarball ${PROJECT_BINARY_DIR}/dist
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/bindings/r
  VERBATIM)
add_dependencies(package_r bregkern)  # For running the vignette.
add_dependencies(packages package_r)
