package io.turnwise.player;

import com.fasterxml.jackson.databind.node.TextNode;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import java.util.regex.Pattern;

/** Reads the site's own ids for its players. */
public final class PlayerIds {
    private static final Pattern ID = Pattern.compile("(?!\\.\\.?$)[A-Za-z0-9._~|:@+=-]{1,128}");

    private PlayerIds() {}

    public static String read(Field field) {
        if (!ID.matcher(field.text()).matches()) {
            throw field.invalid("must be 1 to 128 letters, digits and . _ ~ - | : @ + =, but not . or ..");
        }
        return field.text();
    }

    public static String inPath(Request request) {
        return read(Field.of("the player's id", TextNode.valueOf(request.path("player"))));
    }
}
