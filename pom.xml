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
    <errorprone.version>2.42.0</errorprone.version>
    <teavm.version>0.16.0</teavm.version>
    <monocle.version>17.0.10</monocle.version>
    <monocle.scope>test</monocle.scope>
    <tools.classes>${project.build.directory}/tools-classes</tools.classes>
    <linked.classes>${project.build.directory}/linked-classes</linked.classes>
    <main.class>dtlab.cli.Main</main.class>
    <checks.pattern>.*\b(?:verify|install|deploy)\b.* (\w+) \w+|.* (\w+)</checks.pattern>
    <test.jvm.args></test.jvm.args>
    <test.timeouts>disabled_on_debug</test.timeouts>
    <!-- Pass -Djavac.warnings=-g to see every warning at once instead of stopping at the first. -->
    <javac.warnings>-Werror</javac.warnings>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.5</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- The window. -->
    <dependency><groupId>org.openjfx</groupId><artifactId>javafx-controls</artifactId><version>${javafx.version}</version></dependency>
    <!-- The segmented button, and the gallery's grid and pop-over, which JavaFX lacks. -->
    <dependency><groupId>org.controlsfx</groupId><artifactId>controlsfx</artifactId><version>11.2.2</version></dependency>
    <!-- The rule editor, with syntax colours and line numbers. -->
    <dependency><groupId>org.fxmisc.richtext</groupId><artifactId>richtextfx</artifactId><version>0.11.5</version></dependency>
    <!-- The light and dark themes. It would bring another version of JavaFX. -->
    <dependency>
      <groupId>io.github.mkpaz</groupId><artifactId>atlantafx-base</artifactId><version>2.0.1</version>
      <exclusions><exclusion><groupId>org.openjfx</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <!-- The icons on buttons: the control that shows one, and the Feather set. -->
    <dependency><groupId>org.kordamp.ikonli</groupId><artifactId>ikonli-javafx</artifactId><version>12.4.0</version></dependency>
    <dependency><groupId>org.kordamp.ikonli</groupId><artifactId>ikonli-feather-pack</artifactId><version>12.4.0</version></dependency>
    <!-- Parses the command line and prints its help. -->
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <!-- Writes the commands' CSV. CsvRow says why captures are not read with it. -->
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.1.0</version></dependency>
    <!-- Finds the lines that a fix changes, and writes them as a unified diff. -->
    <dependency><groupId>io.github.java-diff-utils</groupId><artifactId>java-diff-utils</artifactId><version>4.18</version></dependency>
    <!-- Writes PDF figures and reads the experiment back. Its FontBox makes the font subsets that figures embed. -->
    <dependency><groupId>org.apache.pdfbox</groupId><artifactId>pdfbox</artifactId><version>3.0.8</version></dependency>
    <!-- H.264 and MP4 in plain Java, so that a movie needs no FFmpeg. -->
    <dependency><groupId>org.jcodec</groupId><artifactId>jcodec</artifactId><version>0.2.5</version></dependency>
    <!-- Parses experiment files, with the line numbers that error messages need. -->
    <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>2.10</version></dependency>
    <!-- Writes the commands' JSON, and reads CapFrameX captures as a stream. -->
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId><version>2.21.4</version></dependency>
    <!-- Parses the lessons' Markdown, and the tables in it. -->
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark</artifactId><version>0.33.0</version></dependency>
    <dependency><groupId>org.commonmark</groupId><artifactId>commonmark-ext-gfm-tables</artifactId><version>0.33.0</version></dependency>
    <!-- Lays out the lessons' formulas. Its fonts for Greek and Cyrillic prose are left out; dtlab's own font sets those. -->
    <dependency>
      <groupId>org.scilab.forge</groupId><artifactId>jlatexmath</artifactId><version>1.0.7</version>
      <exclusions><exclusion><groupId>org.scilab.forge</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <!-- On Windows, the command line and the console in Unicode, which Java limits to a code page. -->
    <dependency><groupId>net.java.dev.jna</groupId><artifactId>jna</artifactId><version>5.17.0</version></dependency>
    <!-- @Nullable and @NullMarked, which NullAway checks. -->
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>

    <!-- TeaVM, which compiles the web pages' script: the compiler, its Java library, and the browser's API. Never in the jar. -->
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-core</artifactId><version>${teavm.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-classlib</artifactId><version>${teavm.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-jso-apis</artifactId><version>${teavm.version}</version><scope>provided</scope></dependency>
    <!-- TeaVM's classes bear these annotations, and javac's lint warns if they are missing. -->
    <dependency><groupId>org.jetbrains</groupId><artifactId>annotations</artifactId><version>26.0.2</version><scope>provided</scope></dependency>

    <!-- Reads and writes class files, for Prelinker. Never in the jar. -->
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-commons</artifactId><version>9.10.1</version><scope>provided</scope></dependency>

    <!-- The tests. -->
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <!-- Clicks and types in the window's tests. -->
    <dependency><groupId>org.testfx</groupId><artifactId>testfx-junit5</artifactId><version>4.0.18</version><scope>test</scope></dependency>
    <!-- A screen in memory, so that tests, benchmarks and the manual's pictures need no display. Never in the jar. -->
    <dependency><groupId>org.testfx</groupId><artifactId>openjfx-monocle</artifactId><version>${monocle.version}</version><scope>${monocle.scope}</scope></dependency>
    <!-- Checks which package may use which, in ArchitectureTest. -->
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
        <configuration>
          <!-- Shading replaces this jar, so a second build must not start from the shaded one. -->
          <forceCreation>true</forceCreation>
          <classesDirectory>${linked.classes}</classesDirectory>
          <!-- These run only in a browser, as part of the pages' script. -->
          <excludes><exclude>dtlab/web/**</exclude></excludes>
        </configuration>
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
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <!--
            The static checks make the source several times slower to compile, so only `verify` and later phases run
            them. A profile cannot depend on the goal, so two properties say which compiler execution is skipped.
            Each takes the first of its two last words if the goals include such a phase, and else the second.
          -->
          <execution>
            <id>choose-checks</id>
            <phase>validate</phase>
            <goals><goal>regex-properties</goal></goals>
            <configuration>
              <regexPropertySettings>
                <setting>
                  <name>checks.on</name><value>${session.request.goals} true false</value>
                  <regex>${checks.pattern}</regex><replacement>$1$2</replacement>
                </setting>
                <setting>
                  <name>checks.off</name><value>${session.request.goals} false true</value>
                  <regex>${checks.pattern}</regex><replacement>$1$2</replacement>
                </setting>
              </regexPropertySettings>
            </configuration>
          </execution>
          <!-- The tools are also compiled with the tests, which gives them Error Prone and lets tests call them. -->
          <execution>
            <id>test-the-tools</id>
            <goals><goal>add-test-source</goal></goals>
            <configuration><sources><source>src/tools/java</source></sources></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <!-- The compiler skips classes that are up to date, even if they were compiled without the checks. -->
          <execution>
            <id>delete-unchecked-classes</id>
            <phase>initialize</phase>
            <goals><goal>clean</goal></goals>
            <configuration>
              <skip>${checks.off}</skip>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets><fileset><directory>${project.build.outputDirectory}</directory></fileset></filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <!-- Plain string concatenation: the default links each site at first use, which slows start-up. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration><skipMain>${checks.on}</skipMain></configuration>
          </execution>
          <execution>
            <id>checked-compile</id>
            <goals><goal>compile</goal></goals>
            <configuration>
              <skipMain>${checks.off}</skipMain>
              <annotationProcessorPaths>
                <!-- Finds common mistakes in Java. -->
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>${errorprone.version}</version></path>
                <!-- Finds a null where none is declared. -->
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing</arg>
                <arg>${javac.warnings}</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dtlab</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <!-- The tools as the build and the profiles run them. They see neither the tests nor the tests' libraries.
               Maven warns that this overwrites the artifact's file; the jar is made from the linked classes all the same. -->
          <execution>
            <id>tools</id>
            <phase>process-classes</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <compileSourceRoots><root>${project.basedir}/src/tools/java</root></compileSourceRoots>
              <outputDirectory>${tools.classes}</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>${errorprone.version}</version></path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>-Duser.language=en --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m ${test.jvm.args}</argLine>
          <classesDirectory>${linked.classes}</classesDirectory>
          <forkCount>2</forkCount>
          <forkedProcessTimeoutInSeconds>2400</forkedProcessTimeoutInSeconds>
          <systemPropertyVariables>
            <junit.jupiter.execution.timeout.mode>${test.timeouts}</junit.jupiter.execution.timeout.mode>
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
          <java>
            <includes><include>src/*/java/**/*.java</include></includes>
            <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
          </java>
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
          <classpathScope>provided</classpathScope>
          <commandlineArgs>-cp "${tools.classes}${path.separator}%classpath" ${tool}</commandlineArgs>
        </configuration>
        <executions>
          <!-- The web pages' script. It is compiled again only when its sources have changed. -->
          <execution>
            <id>page-script</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <classpathScope>compile</classpathScope>
              <commandlineArgs>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx3g -cp "${tools.classes}${path.separator}src/tools/resources${path.separator}%classpath" dtlab.teavm.ScriptBuilder "${project.build.directory}/page-script" "${project.build.outputDirectory}"</commandlineArgs>
            </configuration>
          </execution>
          <!-- The classes that are tested and shipped, with lambdas and records linked ahead of time. -->
          <execution>
            <id>link</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <classpathScope>compile</classpathScope>
              <commandlineArgs>-XX:TieredStopAtLevel=1 -cp "${tools.classes}${path.separator}%classpath" dtlab.link.Prelinker "${project.build.outputDirectory}" "${linked.classes}"</commandlineArgs>
            </configuration>
          </execution>
        </executions>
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
                <filter>
                  <!-- It is used only on Windows. -->
                  <artifact>net.java.dev.jna:jna</artifact>
                  <includes>
                    <include>**/*.class</include>
                    <include>com/sun/jna/win32-x86-64/*</include>
                    <include>com/sun/jna/win32-aarch64/*</include>
                  </includes>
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
    <!-- A long run of FuzzTest outlasts the default time-out. It has one of its own for each input. -->
    <profile>
      <id>long-fuzz</id>
      <activation><property><name>dtlab.fuzz</name></property></activation>
      <properties><test.timeouts>disabled</test.timeouts></properties>
    </profile>
    <!-- ./mvnw -q -Pjars builds a jar for each system in target/dist. -->
    <profile>
      <id>jars</id>
      <properties><maven.test.skip>true</maven.test.skip><tool>dtlab.dist.Jars</tool></properties>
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
      <properties><maven.test.skip>true</maven.test.skip><tool>dtlab.dist.App</tool></properties>
      <build><defaultGoal>package exec:exec</defaultGoal></build>
    </profile>
    <!-- ./mvnw -q -Pbenchmark runs them all; -Dbenchmark=NAME runs one. -->
    <profile>
      <id>benchmark</id>
      <properties>
        <benchmark>all</benchmark>
        <maven.test.skip>true</maven.test.skip>
        <monocle.scope>provided</monocle.scope>
        <tool>dtlab.bench.Benchmarks ${benchmark}</tool>
      </properties>
      <build><defaultGoal>package exec:exec</defaultGoal></build>
    </profile>
    <!-- ./mvnw -q -Ppictures rebuilds docs/images. -->
    <profile>
      <id>pictures</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <monocle.scope>provided</monocle.scope>
        <tool>dtlab.pictures.DocPictures</tool>
      </properties>
      <build><defaultGoal>test-compile exec:exec</defaultGoal></build>
    </profile>
    <!-- ./mvnw -q -Plaunch-classes rewrites the list of classes that a launch loads ahead of need. -->
    <profile>
      <id>launch-classes</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <monocle.scope>provided</monocle.scope>
        <tool>dtlab.dist.LaunchClasses</tool>
      </properties>
      <build><defaultGoal>package exec:exec</defaultGoal></build>
    </profile>
  </profiles>
</project>
