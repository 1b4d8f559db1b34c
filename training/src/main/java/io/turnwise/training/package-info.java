/** What learns and measures; never in the Lambda jar. This package has what all the trainers share. */
package io.turnwise.training;
