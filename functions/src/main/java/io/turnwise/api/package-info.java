/** The route table, and the routes that store nothing: the catalogue, static files, and play without storage. */
package io.turnwise.api;
