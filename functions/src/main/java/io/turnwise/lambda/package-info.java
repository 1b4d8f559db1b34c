/** The Lambda handlers. Each only translates its event for the service, and the local server calls the same ones. */
package io.turnwise.lambda;
