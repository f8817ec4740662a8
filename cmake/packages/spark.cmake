# The Spark stage's jar. Maven builds the Java module with it, so the two targets must not run side by side.
add_custom_target(package_spark COMMAND ${bregkern_maven_package} --projects spark --also-make VERBATIM)
add_dependencies(package_spark package_java)
add_dependencies(packages package_spark)
