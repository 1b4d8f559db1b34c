/**
 * Storage. A {@link io.turnwise.store.Store} holds opaque items and knows no subject, so DynamoDB and SQLite each need
 * one small adapter, and every rule above them is written once against {@link io.turnwise.store.Documents}.
 */
package io.turnwise.store;
