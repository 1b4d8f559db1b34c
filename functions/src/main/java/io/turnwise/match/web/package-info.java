/** The routes of matches, with the readers of their requests and the writers of their JSON. */
package io.turnwise.match.web;
