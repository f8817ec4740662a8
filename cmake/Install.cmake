include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bregkern)
install(TARGETS bregkern EXPORT bregkern)
install(DIRECTORY include/bregkern TYPE INCLUDE)
install(EXPORT bregkern NAMESPACE bregkern:: FILE bregkernConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(bregkernConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/bregkernConfigVersion.cmake DESTINATION ${package_folder})

# The .pc file finds the headers from its own place, so that the prefix can be chosen at install time.
file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/bregkern.pc.in bregkern.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/bregkern.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
