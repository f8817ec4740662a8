# Set-up shared by the tests and benchmarks of Java and Spark. Source it from bash, after cmake/setup.sh.
# shellcheck shell=bash
: "${root:?}" "${build:?}"

install_java() {
  install_build_packages swig openjdk-17-jdk-headless maven
}

# build_jar TARGET
build_jar() {
  install_java
  build_in "$build"
  cmake --build "$build" --target "$1" >"$build/$1.log" 2>&1 || {
    cat "$build/$1.log" >&2
    return 1
  }
}

maven() {
  mvn --batch-mode --no-transfer-progress --file "$root/bindings/pom.xml" "$@"
}

# manual_as_program PAGE prints the page's Java, in order, as the class Manual.
manual_as_program() {
  snippets java "$1" | grep '^import '
  echo 'public class Manual { public static void main(String[] arguments) throws Exception {'
  snippets java "$1" | grep -v '^import '
  echo '} }'
}

# The pyspark package holds a whole Spark distribution. Nothing listens beyond the loopback interface.
install_spark() {
  install_python_packages --no-compile pyspark==4.1.1
  SPARK_HOME=$(find_spark_home.py)
  export SPARK_HOME SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1
  export SPARK_CONF_DIR=$root/bindings/spark/src/test/conf
}

# spark_jars SEPARATOR
spark_jars() {
  local IFS=$1 jars=("$build"/dist/bregkern-{,spark-}[0-9]*[0-9].jar)
  echo "${jars[*]}"
}

# make_job FOLDER SOURCE... compiles the sources into FOLDER/job.jar.
make_job() {
  local folder=$1
  shift
  javac -proc:none -cp "$SPARK_HOME/jars/*:$(spark_jars :)" -d "$folder/classes" "$@"
  jar --create --file "$folder/job.jar" -C "$folder/classes" .
}
