//! A backup or a restore that is cut short leaves a whole database, or none.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use ladder::Database;
use oorandom::Rand32;
use tempfile::TempDir;

const PLAYERS: i64 = 30_000;

/// `limits` is a line for the shell that starts it.
fn start(limits: &str, task: &str, file: &Path, data: &Path) -> Child {
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"{limits} exec "$@""#), "sh", env!("CARGO_BIN_EXE_ringside"), "admin", task]);
    // The flag comes before the variable.
    command.arg(file).arg("--data").arg(data).env("RINGSIDE_DATABASE", "postgres://nobody@127.0.0.1:1/none");
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn run(limits: &str, task: &str, file: &Path, data: &Path) -> Result<(), String> {
    let output = start(limits, task, file, data).wait_with_output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

/// A folder, and in it a data folder whose database is still open.
async fn crowded() -> (TempDir, PathBuf, Database) {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    fs::create_dir(&data).unwrap();
    let database = Database::in_file(&data.join("ringside.sqlite")).unwrap();
    let filling = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)
        INSERT INTO players (id, secret_hash, name, seen_at) SELECT n, randomblob(32), 'Player', 0 FROM numbers";
    sqlx::query(filling).bind(PLAYERS).execute(database.pool().await.unwrap()).await.unwrap();
    (folder, data, database)
}

async fn players_in(file: &Path) -> i64 {
    let (copy, counting) = (tempfile::tempdir().unwrap(), sqlx::query_scalar("SELECT COUNT(*) FROM players"));
    fs::write(copy.path().join("copy"), fs::read(file).unwrap()).unwrap();
    counting.fetch_one(Database::in_file(&copy.path().join("copy")).unwrap().pool().await.unwrap()).await.unwrap()
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test(flavor = "multi_thread")]
async fn a_signal_at_any_moment_leaves_all_or_nothing_and_the_next_try_works() {
    let ((folder, data, _database), mut random, mut cut_short) = (crowded().await, Rand32::new(19), 0);
    for (round, signal) in ["KILL", "INT", "TERM", "KILL"].into_iter().enumerate() {
        let [backup, elsewhere] = ["backup", "elsewhere"].map(|name| folder.path().join(format!("{name}-{round}")));
        for (task, data, made) in
            [("backup", &data, backup.clone()), ("restore", &elsewhere, elsewhere.join("ringside.sqlite"))]
        {
            let (mut command, partial) = (start("", task, &backup, data), made.with_added_extension("partial"));
            while !partial.exists() && command.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_millis(1));
            }
            std::thread::sleep(Duration::from_millis(random.rand_range(0..60).into()));
            Command::new("sh").args(["-c", &format!("kill -{signal} {} 2>/dev/null", command.id())]).status().unwrap();
            if !command.wait().unwrap().success() && !made.exists() {
                cut_short += 1;
                assert!(signal == "KILL" || !partial.exists());
                run("", task, &backup, data).unwrap();
            }
            assert_eq!(players_in(&made).await, PLAYERS, "{task} after {signal}");
        }
    }
    assert!(cut_short > 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_disk_fails_either_command_and_leaves_nothing_behind() {
    let (folder, data, _database) = crowded().await;
    let ([backup, elsewhere], full) =
        (["backup", "elsewhere"].map(|it| folder.path().join(it)), "trap '' XFSZ; ulimit -f 200;");
    assert!(run(full, "backup", &backup, &data).unwrap_err().contains("cannot back up"));
    assert_eq!(names_in(folder.path()), ["data"]);
    run("", "backup", &backup, &data).unwrap();
    assert!(run(full, "restore", &backup, &elsewhere).unwrap_err().contains("cannot restore"));
    assert_eq!(names_in(&elsewhere), [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn restore_takes_only_a_whole_database_and_never_writes_to_it() {
    let (folder, data, _database) = crowded().await;
    let [backup, bad, elsewhere] = ["backup", "bad", "elsewhere"].map(|it| folder.path().join(it));
    run("", "backup", &backup, &data).unwrap();
    let whole = fs::read(&backup).unwrap();
    let holed = [&whole[..whole.len() / 2], &[0; 8192], &whole[whole.len() / 2 + 8192..]].concat();
    for bytes in [&[], &whole[..4096], &whole[..whole.len() - 4096], &holed] {
        fs::write(&bad, bytes).unwrap();
        assert!(run("", "restore", &bad, &elsewhere).unwrap_err().contains("is not a backup"));
        assert_eq!((fs::read(&bad).unwrap(), names_in(&elsewhere)), (bytes.to_vec(), Vec::new()));
    }

    fs::set_permissions(&backup, fs::Permissions::from_mode(0o444)).unwrap();
    // Only root can hand the folder to a service's user.
    chown(&elsewhere, Some(4321), Some(4321)).ok();
    run("", "restore", &backup, &elsewhere).unwrap();
    let restored = fs::metadata(elsewhere.join("ringside.sqlite")).unwrap();
    assert!(!restored.permissions().readonly() && restored.uid() == fs::metadata(&elsewhere).unwrap().uid());
    assert!(fs::read(&backup).unwrap() == whole && names_in(&elsewhere) == ["ringside.sqlite"]);
    assert_eq!(names_in(folder.path()), ["backup", "bad", "data", "elsewhere"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_plain_copy_of_a_folder_restores_with_its_log_and_so_does_a_backup_of_release_eaaa006() {
    let (folder, data, _database) = crowded().await;
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/releases/eaaa006/backup.sqlite");
    for (name, backup, players) in [("copy", data.join("ringside.sqlite"), PLAYERS), ("released", released, 2)] {
        run("", "restore", &backup, &folder.path().join(name)).unwrap();
        assert_eq!(players_in(&folder.path().join(name).join("ringside.sqlite")).await, players);
    }
}

#[test]
fn the_service_runs_as_a_user_to_whom_root_can_give_a_restored_database() {
    let service = include_str!("../../../../deploy/ringside.service");
    assert!(service.contains("\nUser=ringside\n") && !service.contains("DynamicUser"));
}
