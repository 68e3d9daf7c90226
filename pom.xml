<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dtlab</groupId>
  <artifactId>dtlab</artifactId>
  <version>1.0.0</version>
  <name>dtlab</name>
  <description>Shows how time flows through a game loop.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <javafx.version>21.0.12</javafx.version>
    <monocle.version>17.0.10</monocle.version>
    <main.class>dtlab.cli.Main</main.class>
    <test.jvm.args></test.jvm.args>
    <!-- Pass -Djavac.warnings=-g to see every warning at once instead of stopping at the first. -->
    <javac.warnings>-Werror</javac.warnings>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.5</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.openjfx</groupId><artifactId>javafx-controls</artifactId><version>${javafx.version}</version></dependency>
    <dependency><groupId>org.controlsfx</groupId><artifactId>controlsfx</artifactId><version>11.2.2</version></dependency>
    <dependency><groupId>org.fxmisc.richtext</groupId><artifactId>richtextfx</artifactId><version>0.11.5</version></dependency>
    <dependency>
      <groupId>io.github.mkpaz</groupId><artifactId>atlantafx-base</artifactId><version>2.0.1</version>
      <exclusions><exclusion><groupId>org.openjfx</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.kordamp.ikonli</groupId><artifactId>ikonli-javafx</artifactId><version>12.4.0</version></dependency>
    <dependency><groupId>org.kordamp.ikonli</groupId><artifactId>ikonli-feather-pack</artifactId><version>12.4.0</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.1.0</version></dependency>
    <dependency><groupId>org.apache.pdfbox</groupId><artifactId>pdfbox</artifactId><version>3.0.8</version></dependency>
    <dependency><groupId>org.jcodec</groupId><artifactId>jcodec</artifactId><version>0.2.5</version></dependency>
    <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>2.10</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId><version>2.21.4</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-gfm-tables</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>

    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.testfx</groupId><artifactId>testfx-junit5</artifactId><version>4.0.18</version><scope>test</scope></dependency>
    <dependency><groupId>org.testfx</groupId><artifactId>openjfx-monocle</artifactId><version>${monocle.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.hamcrest</groupId><artifactId>hamcrest</artifactId><version>2.2</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit-junit5</artifactId><version>1.5.0</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <finalName>dtlab</finalName>
    <resources>
      <resource><directory>src/main/resources</directory><excludes><exclude>dtlab/version.txt</exclude></excludes></resource>
      <resource><directory>src/main/resources</directory><includes><include>dtlab/version.txt</include></includes><filtering>true</filtering></resource>
      <resource><directory>lessons</directory><targetPath>dtlab/lessons</targetPath></resource>
    </resources>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <!-- Shading replaces this jar, so a second build must not start from the shaded one. -->
        <configuration><forceCreation>true</forceCreation></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <goals><goal>enforce</goal></goals>
            <configuration>
              <rules>
                <requireMavenVersion><version>[3.8,)</version></requireMavenVersion>
                <requireJavaVersion><version>[17,)</version></requireJavaVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <annotationProcessorPaths>
            <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
            <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-processing</arg>
                <arg>${javac.warnings}</arg>
                <!-- Plain string concatenation: the default links each site at first use, which slows start-up. -->
                <arg>-XDstringConcat=inline</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dtlab</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED ${test.jvm.args}</argLine>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <systemPropertyVariables>
            <java.awt.headless>true</java.awt.headless>
            <testfx.robot>glass</testfx.robot>
            <testfx.headless>true</testfx.headless>
            <glass.platform>Monocle</glass.platform>
            <monocle.platform>Headless</monocle.platform>
            <headless.geometry>1920x1200-32</headless.geometry>
            <prism.order>sw</prism.order>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java><palantirJavaFormat><version>2.103.0</version></palantirJavaFormat></java>
        </configuration>
        <executions><execution><goals><goal>check</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-maven-plugin</artifactId>
        <version>0.0.8</version>
        <configuration>
          <mainClass>${main.class}</mainClass>
          <runtimePathOption>CLASSPATH</runtimePathOption>
          <options><option>--enable-native-access=ALL-UNNAMED</option></options>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <classpathScope>test</classpathScope>
          <commandlineArgs>-cp %classpath ${tool}</commandlineArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>shade</goal></goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <exclude>META-INF/substrate/**</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                    <exclude>javafx-swt.jar</exclude>
                    <!-- These would overwrite each other. THIRD-PARTY-NOTICES.txt holds them all, as NoticesTest checks. -->
                    <exclude>META-INF/*LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Pictures and a font that dtlab never shows, and that have licences of their own. -->
                  <artifact>org.controlsfx:controlsfx</artifact>
                  <excludes><exclude>**/*.png</exclude><exclude>**/*.ttf</exclude><exclude>**/license.txt</exclude></excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>${main.class}</mainClass>
                  <manifestEntries><Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access></manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>jdk24plus</id>
      <activation><jdk>[24,)</jdk></activation>
      <properties><test.jvm.args>--sun-misc-unsafe-memory-access=allow</test.jvm.args></properties>
    </profile>
    <!-- ./mvnw -q -Pjars builds a jar for each system in target/dist. -->
    <profile>
      <id>jars</id>
      <properties><skipTests>true</skipTests><tool>dtlab.dist.Jars</tool></properties>
      <build>
        <defaultGoal>package exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals><goal>copy</goal></goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/javafx</outputDirectory>
                  <stripVersion>true</stripVersion>
                  <overWriteReleases>true</overWriteReleases>
                  <artifactItems>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-base</artifactId><version>${javafx.version}</version><classifier>win</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-graphics</artifactId><version>${javafx.version}</version><classifier>win</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-controls</artifactId><version>${javafx.version}</version><classifier>win</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-base</artifactId><version>${javafx.version}</version><classifier>mac</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-graphics</artifactId><version>${javafx.version}</version><classifier>mac</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-controls</artifactId><version>${javafx.version}</version><classifier>mac</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-base</artifactId><version>${javafx.version}</version><classifier>mac-aarch64</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-graphics</artifactId><version>${javafx.version}</version><classifier>mac-aarch64</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-controls</artifactId><version>${javafx.version}</version><classifier>mac-aarch64</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-base</artifactId><version>${javafx.version}</version><classifier>linux</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-graphics</artifactId><version>${javafx.version}</version><classifier>linux</classifier></artifactItem>
                    <artifactItem><groupId>org.openjfx</groupId><artifactId>javafx-controls</artifactId><version>${javafx.version}</version><classifier>linux</classifier></artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- ./mvnw -q -Papp builds a self-contained app for this system in target/app. -->
    <profile>
      <id>app</id>
      <properties><skipTests>true</skipTests><tool>dtlab.dist.App</tool></properties>
      <build><defaultGoal>package exec:exec</defaultGoal></build>
    </profile>
    <!-- ./mvnw -q -Pbenchmark runs them all; -Dbenchmark=NAME runs one. -->
    <profile>
      <id>benchmark</id>
      <properties>
        <benchmark>all</benchmark>
        <skipTests>true</skipTests>
        <tool>dtlab.bench.Benchmarks ${benchmark}</tool>
      </properties>
      <build><defaultGoal>package exec:exec</defaultGoal></build>
    </profile>
    <!-- ./mvnw -q -Ppictures rebuilds docs/images. -->
    <profile>
      <id>pictures</id>
      <properties><tool>dtlab.window.DocPictures</tool></properties>
      <build><defaultGoal>test-compile exec:exec</defaultGoal></build>
    </profile>
  </profiles>
</project>
