package io.turnwise.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.random.RandomGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Random texts, digests and signatures, all in letters and digits that survive a URL, a header and a double click. */
public final class Secrets {
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int SECRET_LENGTH = 32;
    private static final int ID_LENGTH = 18;
    private static final int OWNER_MARK_LENGTH = 6;

    private Secrets() {}

    /** Five random bits a character. */
    public static String random(RandomGenerator random, int length) {
        var bytes = new byte[length];
        random.nextBytes(bytes);
        return spell(bytes);
    }

    /** 160 random bits. */
    public static String secret(RandomGenerator random) {
        return random(random, SECRET_LENGTH);
    }

    /** A new id that shows, even after its resource has gone, which site it was made for. */
    public static String id(RandomGenerator random, String site) {
        return marked(random(random, ID_LENGTH), site);
    }

    /** Whether {@link #id} could have made this for the site. It tells a repeated delete from a wrong id, no more. */
    public static boolean isIdOf(String id, String site) {
        return id.length() > ID_LENGTH && id.equals(marked(id.substring(0, ID_LENGTH), site));
    }

    private static String marked(String stem, String site) {
        return stem + digest(site + "/" + stem).substring(0, OWNER_MARK_LENGTH);
    }

    /** 160 bits of the text's SHA-256. */
    public static String digest(String text) {
        try {
            return spell(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }

    /** 160 bits of the text's HMAC-SHA-256. */
    public static String sign(String secret, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            return spell(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }

    /** Compares in constant time. */
    public static boolean same(String presented, String expected) {
        return MessageDigest.isEqual(presented.getBytes(UTF_8), expected.getBytes(UTF_8));
    }

    private static String spell(byte[] bytes) {
        var letters = new char[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            letters[i] = ALPHABET.charAt(bytes[i] & 31);
        }
        return new String(letters);
    }
}
