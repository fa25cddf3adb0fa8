//! Keeps other web sites away from a server that trusts whoever can reach it.

use super::refusal::{Code, Refusal};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::net::IpAddr;
use std::sync::Arc;

/// Room for the longest game on the largest board.
const MAX_URL_BYTES: usize = 32 << 10;

const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub struct Guard {
    listens_on: IpAddr,
    names: Vec<String>,
}

impl Guard {
    pub fn new(listens_on: IpAddr, mut names: Vec<String>) -> Guard {
        names.push("localhost".to_owned());
        Guard { listens_on, names }
    }

    fn admit(&self, request: &Request) -> Result<(), Refusal> {
        let headers = request.headers();
        let host = text(headers, "host").unwrap_or_default();
        if !self.answers_to(host) {
            return Err(Code::Forbidden.because(
                "the Host header is not a name of this server; add it with --allow-host",
            ));
        }
        let is_foreign = match text(headers, "origin") {
            Some(origin) => {
                origin.split_once("://").is_none_or(|(_, at)| !at.eq_ignore_ascii_case(host))
            }
            // Browsers send no Origin for images and the like. A link may be followed from anywhere.
            None => {
                matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"))
                    && text(headers, "sec-fetch-dest") != Some("document")
            }
        };
        if is_foreign {
            return Err(Code::Forbidden.because("pages of another origin may not use this server"));
        }
        if request.uri().query().is_some_and(|query| query.len() > MAX_URL_BYTES) {
            let limit = MAX_URL_BYTES >> 10;
            return Err(Code::TooLarge.because(format!("the query is longer than {limit} KiB")));
        }
        Ok(())
    }

    /// A site can point a name of its own at this machine, but it cannot pose as an address.
    fn answers_to(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host();
        let fits = |address: IpAddr| address.is_loopback() || !self.listens_on.is_loopback();
        name.trim_matches(['[', ']']).parse().is_ok_and(fits)
            || self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// A header that is there but is not text counts as empty, which nothing matches.
fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.admit(&request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
