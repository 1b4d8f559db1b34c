package io.turnwise.auth;

/**
 * A player, as matches and challenges name one.
 *
 * @param id the site's own id for the person
 * @param handle our random name for them, used in keys. An id that is erased and used again gets a new handle, and so
 *     inherits nothing.
 */
public record PlayerRef(String id, String handle) {}
