package io.turnwise.webhook;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides where webhooks may go, so that a site cannot aim us at a network that only we can reach. */
public final class AddressGuard {
    /** IANA's special-purpose ranges that are not globally reachable, multicast, and those that tunnel to IPv4. */
    private static final List<Range> NOT_PUBLIC = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "::/3",
                    "4000::/2",
                    "8000::/1",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16",
                    "3fff::/20")
            .map(Range::parse)
            .toList();

    private static final Pattern IP_ADDRESS =
            Pattern.compile("\\[.*]|((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.|$)){4}(?<!\\.)");
    private static final Pattern ENDS_IN_A_NUMBER = Pattern.compile("(.*\\.)?(\\d+|0x\\p{XDigit}*)\\.?");
    private static final Pattern LOCALHOST = Pattern.compile("(.*\\.)?localhost\\.?");
    private static final int MAX_PORT = 65_535;

    private final boolean allowLocal;

    /** For development, a guard may also allow plain HTTP and loopback. */
    public AddressGuard(boolean allowLocal) {
        this.allowLocal = allowLocal;
    }

    /** Whether we may connect to an address. This is the check that counts: a name can come to mean anything. */
    public boolean allows(InetAddress address) {
        return (allowLocal && address.isLoopbackAddress())
                || NOT_PUBLIC.stream().noneMatch(range -> range.holds(address));
    }

    /** What is wrong with a URL on its face, if anything. No name is looked up. */
    public Optional<String> objection(String text) {
        URI url;
        try {
            url = new URI(text);
        } catch (URISyntaxException malformed) {
            return Optional.of("is not a URL: " + malformed.getReason());
        }
        if (!"https".equalsIgnoreCase(url.getScheme()) && !(allowLocal && "http".equalsIgnoreCase(url.getScheme()))) {
            return Optional.of("must start with https://");
        }
        if (url.getHost() == null || url.getRawUserInfo() != null || url.getPort() == 0 || url.getPort() > MAX_PORT) {
            return Optional.of("must have a host, a valid port if any, and no user name or password");
        }
        return mayBePublic(url.getHost().toLowerCase(Locale.ROOT))
                ? Optional.empty()
                : Optional.of("must lead to a public address");
    }

    private boolean mayBePublic(String host) {
        if (IP_ADDRESS.matcher(host).matches()) {
            return literal(host).filter(this::allows).isPresent();
        }
        // Such a host is an address in one of the old spellings, like 2130706433 or 0177.0.0.1.
        return !ENDS_IN_A_NUMBER.matcher(host).matches()
                && (allowLocal || !LOCALHOST.matcher(host).matches());
    }

    private static Optional<InetAddress> literal(String address) {
        try {
            return Optional.of(InetAddress.getAllByName(address)[0]);
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    private record Range(int bytes, int hostBits, BigInteger network) {
        static Range parse(String cidr) {
            int slash = cidr.indexOf('/');
            byte[] address = literal(cidr.substring(0, slash)).orElseThrow().getAddress();
            int hostBits = 8 * address.length - Integer.parseInt(cidr.substring(slash + 1));
            return new Range(address.length, hostBits, new BigInteger(1, address).shiftRight(hostBits));
        }

        boolean holds(InetAddress candidate) {
            byte[] address = candidate.getAddress();
            return address.length == bytes
                    && new BigInteger(1, address).shiftRight(hostBits).equals(network);
        }
    }
}
