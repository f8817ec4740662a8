<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <artifactId>bregkern-spark</artifactId>
  <description>Kernel learning as a Spark ML stage</description>
  <parent>
    <groupId>org.bregkern</groupId>
    <artifactId>bregkern-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <properties>
    <bregkern.root>${project.basedir}/../..</bregkern.root>
    <bregkern.module>org.bregkern.spark</bregkern.module>
    <bregkern.example>benchmarks</bregkern.example>
    <!-- What spark-submit would open. Short tests are quicker without the optimising compiler. -->
    <argLine>
      -XX:TieredStopAtLevel=1
      --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
      --add-opens=java.base/java.nio=ALL-UNNAMED
      --add-opens=java.base/java.util=ALL-UNNAMED
      --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
    </argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bregkern</groupId>
      <artifactId>bregkern</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>4.0.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>${bregkern.build}/spark/target</directory>
    <testResources>
      <testResource>
        <directory>src/test/conf</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
