use std::time::Duration;

use crate::MAX_SCHEMA_BYTES;

/// A schema location is written wrongly. No message repeats it, since it may hold a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LocationError {
    /// It is blank.
    #[error("it is empty")]
    Empty,
    /// A `{{` has no `}}`.
    #[error("a {{{{ is not closed by }}}}")]
    Unclosed,
    /// Something else than a variable stands between braces.
    #[error("{{{{{written}}}}} is not a variable; there are {}", crate::layout::variable_names())]
    UnknownVariable {
        /// What stands there.
        written: String,
    },
    /// It is a URL, but not an `http` or `https` one.
    #[error("only http:// and https:// URLs are read; give a local folder as a plain path")]
    UnsupportedScheme,
    /// A variable would let a document choose the server.
    #[error("variables may stand in a URL's path or query, but not in its host")]
    VariableInHost,
    /// It does not parse as a URL.
    #[error("it is not a valid URL; percent-encode spaces, and any / ? or # in a password")]
    InvalidUrl,
}

/// A schema file may well exist, but cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot load the schema {address}: {failure}")]
pub struct LoadError {
    /// The file's path, or its URL without credentials and query.
    pub address: String,
    /// What went wrong.
    pub failure: LoadFailure,
}

/// The cause of a [`LoadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadFailure {
    /// The file or the connection failed.
    #[error("{0}")]
    Io(String),
    /// The server answered with neither the file nor 404.
    #[error("the server answered with status {0}")]
    Status(u16),
    /// The download was not done in this time.
    #[error("no answer within {0:?}")]
    Timeout(Duration),
    /// The file is over [`MAX_SCHEMA_BYTES`].
    #[error("it is larger than {} MiB", MAX_SCHEMA_BYTES >> 20)]
    TooLarge,
    /// The file is not JSON.
    #[error("it is not JSON: {0}")]
    NotJson(String),
    /// The file is not a JSON Schema, or one of its `$ref`s leads nowhere.
    #[error("{0}")]
    NotSchema(String),
}
