<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.1.0"
    name="aigenora-archetype">
  <requiredProperties>
    <requiredProperty key="template">
      <defaultValue>coinflip</defaultValue>
    </requiredProperty>
    <requiredProperty key="spec">
      <defaultValue>none</defaultValue>
    </requiredProperty>
  </requiredProperties>
  <fileSets>
    <!-- Every template is unpacked as it is; archetype-post-generate.groovy picks one and removes the folder. -->
    <fileSet filtered="false" packaged="false">
      <directory>aigenora-scaffold</directory>
      <!-- Without this the folder's own entry counts as a file, and Maven warns that it exists. -->
      <includes>
        <include>**/*.*</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>
