package io.turnwise.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The guard is only asked for its verdicts. Nothing here sends anything or looks up a name. */
class AddressGuardTest {
    private final AddressGuard strict = new AddressGuard(false);
    private final AddressGuard development = new AddressGuard(true);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "169.254.169.254",
                "172.31.255.255",
                "192.168.0.1",
                "192.0.0.8",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::10.0.0.1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::",
                "2001::1",
                "fd00:ec2::254",
                "fe80::1",
                "ff02::1"
            })
    void addressesThatAreNotPublicAreRefusedEvenInDevelopment(String literal) throws Exception {
        assertThat(strict.allows(address(literal))).isFalse();
        assertThat(development.allows(address(literal))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.128.0.0",
                "172.32.0.0",
                "223.255.255.255",
                "2600::1",
                "2001:200::1"
            })
    void publicAddressesAreAllowed(String literal) throws Exception {
        assertThat(strict.allows(address(literal))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://127.0.0.1:9/hook",
                "https://127.8.8.8/",
                "https://[::1]/",
                "https://LOCALHOST./",
                "https://a.localhost/",
                "http://example.com/"
            })
    void loopbackAndPlainHttpAreForDevelopmentOnly(String url) {
        assertThat(strict.objection(url)).isPresent();
        assertThat(development.objection(url)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "example.com",
                "ftp://example.com/",
                "https://",
                "https://user@example.com/",
                "https://example.com:99999/",
                "https://exa mple.com/",
                "https://2130706433/",
                "https://0x7f000001/",
                "https://0177.0.0.1/",
                "https://10.0.0.1/",
                "https://[fd00::1]/",
                "https://[::ffff:a00:1]/"
            })
    void otherUrlsAreAlwaysRefused(String url) {
        assertThat(development.objection(url)).isPresent();
    }

    @Test
    void aNameIsJudgedByEveryAddressThatItHasWhenWeConnect() throws Exception {
        var names = new InMemoryDnsResolver();
        var resolver = new GuardedResolver(strict, names);
        assertThat(strict.objection("https://club.example/hook?a=1")).isEmpty();
        names.add("club.example", address("11.0.0.1"));
        assertThat(resolver.resolve("club.example", 443))
                .containsExactly(new InetSocketAddress(address("11.0.0.1"), 443));

        names.add("club.example", address("11.0.0.1"), address("10.0.0.1"));

        assertThatThrownBy(() -> resolver.resolve("club.example", 443)).isInstanceOf(GuardedResolver.NotPublic.class);
    }

    private static InetAddress address(String literal) throws UnknownHostException {
        return InetAddress.getAllByName(literal)[0];
    }
}
