# The jar, with its POM, sources and Javadoc. Building it needs SWIG, a JDK and Maven; configuring needs none of them.
set(bregkern_maven_package mvn --batch-mode --quiet --file ${PROJECT_SOURCE_DIR}/bindings/pom.xml
  -Drevision=${PROJECT_VERSION} -Dbregkern.build=${PROJECT_BINARY_DIR} -Dmaven.test.skip
  package source:jar-no-fork javadoc:jar)

add_custom_target(java_native
  COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR}/bindings/java -B java -G ${CMAKE_GENERATOR} --log-level=WARNING
    -DCMAKE_BUILD_TYPE=Release -DBREGKERN_WERROR=${BREGKERN_WERROR} -DBREGKERN_LIBRARY=$<TARGET_FILE:bregkern>
    -DBREGKERN_NOTICES=${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt
  COMMAND ${CMAKE_COMMAND} --build java
  VERBATIM)
add_dependencies(java_native bregkern)

add_custom_target(package_java COMMAND ${bregkern_maven_package} --projects java VERBATIM)
add_dependencies(package_java java_native)
add_dependencies(packages package_java)
