<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.aigenora</groupId>
    <artifactId>aigenora-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>aigenora-reference-protocols</artifactId>
  <name>Aigenora reference protocols</name>
  <description>The base protocols, which are also the archetype's templates.</description>

  <properties>
    <module.name>dev.aigenora.protocols</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.aigenora</groupId>
      <artifactId>aigenora-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.aigenora</groupId>
      <artifactId>aigenora-cards</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.aigenora</groupId>
      <artifactId>aigenora-codegen</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- What aigenora:generate does. The plugin itself is built after this module. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.aigenora.codegen.Generator</mainClass>
              <classpathScope>compile</classpathScope>
              <sourceRoot>${project.build.directory}/generated-sources/aigenora</sourceRoot>
              <arguments>
                <argument>${project.basedir}/src/main/resources</argument>
                <argument>${project.build.directory}/generated-sources/aigenora</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
