/** The language in use, unless that is English. */
declare var language: import("./language/translation.js").Translation | undefined;
