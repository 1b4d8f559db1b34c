/** The store on DynamoDB. Only this package and {@code lambda} know AWS. */
package io.turnwise.dynamo;
