/** Requests, answers and problems, free of the gateway's form; paging and {@code Idempotency-Key}. */
package io.turnwise.http;
