//! `ringside admin`, on a database that a server has open.

use std::fs;
use std::path::Path;
use std::process::Command;

use ladder::players::{self, Reason};
use ladder::{Database, now};

fn admin(data: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringside"));
    let output = command.arg("admin").args(arguments).arg("--data").arg(data).env_remove("RINGSIDE_DATABASE").output();
    let output = output.unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_reads_the_reports_renames_and_bans() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path();
    assert!(admin(data, &["reports"]).unwrap_err().contains("there is no database"));
    let database = Database::in_file(&data.join("ringside.sqlite")).unwrap();
    let (reporter, _) = players::create(&database, now()).await.unwrap();
    let (rude, secret) = players::create(&database, now()).await.unwrap();
    players::rename(&database, rude.id, "=1+1").await.unwrap();
    players::report(&database, reporter.id, rude.id, Reason::Name, now()).await.unwrap();

    let (id, listed) = (rude.id.to_string(), admin(data, &["reports"]).unwrap());
    assert!(listed.contains(&id) && listed.contains(r#""=1+1""#), "{listed}");
    admin(data, &["rename", &id, "'; --"]).unwrap();
    admin(data, &["ban", &id]).unwrap();
    let after = players::with_secret(&database, &secret, now()).await.unwrap();
    assert_eq!((after.name.as_str(), after.is_banned), ("'; --", true));
    assert!(admin(data, &["ban", "1"]).is_err() && admin(data, &["remove-score", &id, "main-event"]).is_err());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_made_during_writes_restores_whole_and_never_over_a_database() {
    let folder = tempfile::tempdir().unwrap();
    let [data, elsewhere, backup, junk] =
        ["data", "elsewhere", "back up.sqlite", "junk"].map(|it| folder.path().join(it));
    fs::create_dir(&data).unwrap();
    let database = Database::in_file(&data.join("ringside.sqlite")).unwrap();
    let (player, secret) = players::create(&database, now()).await.unwrap();
    let writing = tokio::spawn(async move { while players::create(&database, now()).await.is_ok() {} });
    let backup = backup.to_str().unwrap();
    admin(&data, &["backup", backup]).unwrap();
    assert!(!writing.is_finished());
    writing.abort();

    assert!(admin(&data, &["backup", backup]).unwrap_err().contains("exists already"));
    assert!(admin(&data, &["restore", backup]).unwrap_err().contains("move ringside.sqlite* away"));
    fs::write(&junk, "not a database, though long enough to be taken for one".repeat(9)).unwrap();
    assert!(admin(&elsewhere, &["restore", junk.to_str().unwrap()]).unwrap_err().contains("is not a backup"));
    admin(&elsewhere, &["restore", backup]).unwrap();
    let restored = Database::in_file(&elsewhere.join("ringside.sqlite")).unwrap();
    assert_eq!(players::with_secret(&restored, &secret, now()).await.unwrap().id, player.id);
}
