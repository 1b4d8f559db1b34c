/** A site's webhooks, and the signed and guarded delivery of events to them. */
package io.turnwise.webhook;
