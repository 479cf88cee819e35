//! Gets and renews a domain's certificate, by ACME. The authority checks the domain on the HTTPS port itself.

use std::{fs::DirBuilder, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use rustls_acme::{
    AcmeConfig, EventOk,
    acme::ACME_TLS_ALPN_NAME,
    caches::DirCache,
    rustls::{ClientConfig, RootCertStore, ServerConfig, crypto::ring},
};
use tokio_rustls::TlsAcceptor;

/// The acceptor serves the newest certificate for as long as the future runs. Keys are kept in `folder`.
pub fn keep(domain: &str, authority: &str, folder: &Path) -> Result<(TlsAcceptor, impl Future<Output = ()> + use<>)> {
    let mut private = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
    // Without a kept certificate, each restart would count against the authority's weekly limit.
    private.recursive(true).create(folder).with_context(|| format!("cannot keep keys in {}", folder.display()))?;

    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ensure!(!roots.is_empty(), "this system trusts no authority; install its ca-certificates package");
    #[allow(
        deprecated,
        reason = "`ring` has no post-quantum key exchange, but the database uses it and it builds quickly"
    )]
    let provider = Arc::new(ring::default_provider());
    let client = ClientConfig::builder_with_provider(provider.clone()).with_safe_default_protocol_versions()?;
    let client = client.with_root_certificates(roots).with_no_client_auth();
    let orders = AcmeConfig::new_with_client_config([domain], Arc::new(client));
    let mut orders = orders.directory(authority).cache(DirCache::new(folder.to_owned())).state();

    let server = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let mut server = server.with_no_client_auth().with_cert_resolver(orders.resolver());
    server.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
    let renewing = async move {
        while let Some(event) = orders.next().await {
            match event {
                Ok(EventOk::DeployedNewCert) => tracing::info!("has a new certificate"),
                Ok(EventOk::DeployedCachedCert) => tracing::info!("uses the certificate that it kept"),
                Ok(_) => {}
                Err(error) => tracing::warn!("cannot get or keep a certificate, and will try again: {error}"),
            }
        }
    };
    Ok((Arc::new(server).into(), renewing))
}
