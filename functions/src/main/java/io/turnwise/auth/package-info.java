/** Sites and their keys, and who a credential belongs to. */
package io.turnwise.auth;
