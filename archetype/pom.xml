<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.aigenora</groupId>
    <artifactId>aigenora-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>aigenora-archetype</artifactId>
  <packaging>maven-archetype</packaging>
  <name>Aigenora archetype</name>
  <description>Starts a project from one of the reference protocols.</description>

  <properties>
    <references>${project.basedir}/../reference-protocols/src/main</references>
    <scaffold>archetype-resources/aigenora-scaffold</scaffold>
  </properties>

  <build>
    <extensions>
      <extension>
        <groupId>org.apache.maven.archetype</groupId>
        <artifactId>archetype-packaging</artifactId>
        <version>${archetype.version}</version>
      </extension>
    </extensions>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>archetype-resources/pom.xml</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>archetype-resources/pom.xml</include>
        </includes>
      </resource>
      <resource>
        <directory>${references}/java/dev/aigenora/protocols</directory>
        <targetPath>${scaffold}</targetPath>
        <excludes>
          <exclude>**/package-info.java</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>${references}/resources/dev/aigenora/protocols</directory>
        <targetPath>${scaffold}</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <!-- The usual delimiters are left for the archetype to fill in. -->
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>@</delimiter>
          </delimiters>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-archetype-plugin</artifactId>
        <version>${archetype.version}</version>
        <configuration>
          <!-- The end-to-end module generates and builds each template. -->
          <skip>true</skip>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
