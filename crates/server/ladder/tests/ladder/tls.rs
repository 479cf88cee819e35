//! PostgreSQL over TLS. The ladder counts 127.0.0.2 as another machine, so loopback is enough.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Command, Stdio};

use ladder::Database;

use crate::storage::{Storage, is_root};

/// Whether the connection is encrypted, or why there is none.
async fn is_encrypted(url: &str) -> Result<bool, String> {
    let database = Database::at(url).unwrap();
    let pool = database.pool().await.map_err(|cause| cause.to_string())?;
    Ok(sqlx::query_scalar("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()").fetch_one(pool).await.unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn another_machine_must_prove_itself_unless_the_address_asks_for_less() {
    let storage = Storage::postgres();
    let (local, data) = (storage.address(), storage.data());
    let remote = local.replace("127.0.0.1", "127.0.0.2");
    assert_eq!(is_encrypted(&local).await, Ok(false));
    assert!(is_encrypted(&remote).await.unwrap_err().contains("TLS"));
    assert_eq!(is_encrypted(&format!("{remote}?sslmode=disable")).await, Ok(false));

    let making = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -keyout server.key -out server.crt \
        -addext subjectAltName=IP:127.0.0.2 -addext basicConstraints=critical,CA:FALSE";
    assert!(
        Command::new("openssl")
            .args(making.split(' '))
            .current_dir(&data)
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    if is_root() {
        assert!(Command::new("chown").arg("postgres").arg(data.join("server.key")).status().unwrap().success());
    }
    fs::write(data.join("postgresql.auto.conf"), "ssl = on\n").unwrap();
    storage.stop();
    storage.start();

    let root = format!("sslrootcert={}", data.join("server.crt").display());
    assert!(is_encrypted(&remote).await.unwrap_err().contains("certificate"));
    assert_eq!(is_encrypted(&format!("{remote}?{root}")).await, Ok(true));
    assert_eq!(is_encrypted(&format!("{remote}?sslmode=require")).await, Ok(true));
    assert!(
        is_encrypted(&format!("{local}?sslmode=verify-full&{root}")).await.unwrap_err().contains("not valid for name")
    );
}
