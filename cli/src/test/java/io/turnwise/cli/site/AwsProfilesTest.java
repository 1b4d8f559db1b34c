package io.turnwise.cli.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import io.turnwise.cli.Turnwise;
import io.turnwise.harness.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code site} in a home of its own, where AWS is a mock on loopback and no host's name resolves. */
class AwsProfilesTest {
    private static final String LOGIN_SESSION = "arn:aws:iam::123456789012:user/ann";
    private static final String CONFIG = """
            [profile keys]
            aws_access_key_id = OWN
            aws_secret_access_key = dummy

            [profile role]
            role_arn = arn:aws:iam::123456789012:role/admin
            source_profile = keys
            # Without a region, the SDK would choose STS's global address over the mock's.
            region = ap-south-1

            [profile sso]
            sso_session = company
            sso_account_id = 123456789012
            sso_role_name = admin
            region = ap-south-1

            [sso-session company]
            sso_region = us-east-1
            sso_start_url = http://127.0.0.1/start

            [profile login]
            login_session = %s
            region = ap-south-1
            """.formatted(LOGIN_SESSION);
    private static final String ASSUMED_ROLE = """
            <AssumeRoleResponse><AssumeRoleResult><Credentials>
              <AccessKeyId>ROLE</AccessKeyId><SecretAccessKey>dummy</SecretAccessKey>
              <SessionToken>dummy</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration>
            </Credentials></AssumeRoleResult></AssumeRoleResponse>
            """;
    private static final String SSO_ROLE = """
            {"roleCredentials": {"accessKeyId": "SSO", "secretAccessKey": "dummy", "sessionToken": "dummy",
              "expiration": 32472144000000}}
            """;
    private static final String SSO_TOKEN = """
            {"accessToken": "dummy", "expiresAt": "2999-01-01T00:00:00Z"}
            """;
    private static final String LOGIN_TOKEN = """
            {"accessToken": {"accessKeyId": "LOGIN", "secretAccessKey": "dummy", "sessionToken": "dummy",
               "accountId": "123456789012", "expiresAt": "2999-01-01T00:00:00Z"},
             "tokenType": "aws_sigv4", "clientId": "dummy", "refreshToken": "dummy", "idToken": "dummy", "dpopKey": "dummy"}
            """;

    @TempDir
    Path home;

    private Receiver aws;

    @BeforeEach
    void signIn() throws Exception {
        write(".aws/config", CONFIG);
        write(".aws/sso/cache/" + digest("SHA-1", "company") + ".json", SSO_TOKEN);
        write(".aws/login/cache/" + digest("SHA-256", LOGIN_SESSION) + ".json", LOGIN_TOKEN);
        write("hosts", "127.0.0.1 localhost\n");
        aws = new Receiver(AwsProfilesTest::answer);
    }

    @AfterEach
    void close() {
        aws.close();
    }

    @ParameterizedTest
    @CsvSource({
        "role, --table T --region eu-west-2, ROLE, eu-west-2",
        "sso, --table T, SSO, ap-south-1",
        "login, --table T --region eu-west-2, LOGIN, eu-west-2"
    })
    void aSiteIsMadeWithTheProfilesCredentials(String profile, String options, String keyId, String region)
            throws Exception {
        assertThat(createSite(profile, options)).contains("Site key: ");

        assertThat(aws.all())
                .filteredOn(call -> call.headers().containsKey("x-amz-target"))
                .isNotEmpty()
                .allSatisfy(
                        call -> assertThat(call.headers().get("authorization").get(0))
                                .containsPattern("Credential=" + keyId + "/\\d+/" + region + "/dynamodb/"));
    }

    @ParameterizedTest
    @CsvSource({"--table T, no AWS region is set: give --region", "--region eu-west-2, needs --table"})
    void aTableWithoutARegionAndARegionWithoutATableAreRefused(String options, String cause) throws Exception {
        assertThat(createSite("keys", options)).startsWith("turnwise: ").contains(cause);
        assertThat(aws.all()).isEmpty();
    }

    private String createSite(String profile, String options) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.home=" + home,
                "-Djdk.net.hosts.file=" + home.resolve("hosts"),
                "-cp",
                System.getProperty("java.class.path"),
                Turnwise.class.getName(),
                "site",
                "create",
                "Club"));
        command.addAll(List.of(options.split(" ")));
        var builder = new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "AWS_PROFILE", profile, "AWS_ENDPOINT_URL", aws.url(), "AWS_EC2_METADATA_DISABLED", "true"));
        return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
    }

    private static void answer(HttpExchange exchange) throws IOException {
        String reply = ASSUMED_ROLE;
        if (exchange.getRequestHeaders().containsKey("X-Amz-Target")) {
            reply = "{}";
        } else if (exchange.getRequestURI().getPath().equals("/federation/credentials")) {
            reply = SSO_ROLE;
        }
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(reply.getBytes(UTF_8));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(home.resolve(file).getParent());
        Files.writeString(home.resolve(file), text);
    }

    private static String digest(String algorithm, String text) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(text.getBytes(UTF_8)));
    }
}
