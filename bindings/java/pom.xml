<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.bregkern</groupId>
    <artifactId>bregkern-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>bregkern</artifactId>
  <description>Low-rank kernel learning with Bregman matrix divergences</description>

  <properties>
    <bregkern.root>${project.basedir}/../..</bregkern.root>
    <bregkern.module>org.bregkern</bregkern.module>
    <argLine>-Xcheck:jni -Xms128m -Xmx128m -XX:+AlwaysPreTouch</argLine>
  </properties>

  <build>
    <directory>${bregkern.build}/java/target</directory>
    <!-- CMakeLists.txt in this folder makes the resources and the generated sources. -->
    <resources>
      <resource>
        <directory>${bregkern.build}/java/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${bregkern.build}/java/generated</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
