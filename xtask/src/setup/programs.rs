//! The programs that the browser tests drive.

use super::apt::{Program, find};
use crate::process::{Run, command};

pub const CHROMIUM: Program = Program {
    title: "Chromium",
    variable: "CHROMIUM",
    debian_packages: &["chromium-headless-shell", "fonts-liberation"],
    elsewhere: ["brew install --cask google-chrome", "winget install Google.Chrome"],
    // Asks the test harness, so that the places to look are listed once.
    find: || {
        let path = command("node").arg("tests/browser/support/print-chromium.mjs").read()?;
        Ok((!path.is_empty()).then(|| path.into()))
    },
};

pub const FIREFOX: Program = Program {
    title: "Firefox",
    variable: "FIREFOX",
    debian_packages: &["firefox-esr"],
    elsewhere: ["brew install --cask firefox", "winget install Mozilla.Firefox"],
    find: || {
        let apps = ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:/Program Files/Mozilla Firefox/firefox.exe"];
        find("FIREFOX", &[["firefox-esr", "firefox"], apps].concat())
    },
};

/// Safari's engine, only on Linux. Its package brings a browser, but not the EGL and Mesa that WebGL needs.
pub const WEBKIT: Program = Program {
    title: "WebKit",
    variable: "WEBKIT",
    debian_packages: &["webkit2gtk-driver", "libegl1", "libgl1-mesa-dri"],
    elsewhere: ["", ""],
    find: || find("WEBKIT", &["WebKitWebDriver"]),
};

/// Only on Linux, where it gives Firefox WebGL and WebKit a window.
pub const XVFB: Program = Program {
    title: "Xvfb",
    variable: "XVFB",
    debian_packages: &["xvfb", "libegl1", "libgl1-mesa-dri"],
    elsewhere: ["", ""],
    find: || find("XVFB", &["Xvfb"]),
};

/// It checks the videos that the page saves.
pub const FFPROBE: Program = Program {
    title: "ffprobe",
    variable: "FFPROBE",
    debian_packages: &["ffmpeg"],
    elsewhere: ["brew install ffmpeg", "winget install Gyan.FFmpeg"],
    find: || find("FFPROBE", &["ffprobe"]),
};

pub const NGINX: Program = Program {
    title: "nginx",
    variable: "NGINX",
    debian_packages: &["nginx-light"],
    elsewhere: ["brew install nginx", "winget install nginxinc.nginx"],
    find: || find("NGINX", &["nginx", "/usr/sbin/nginx"]),
};

/// The ladder's tests start servers of their own. Debian keeps its programs off the `PATH`.
pub const POSTGRESQL: Program = Program {
    title: "PostgreSQL",
    variable: "PG_CTL",
    debian_packages: &["postgresql"],
    elsewhere: ["brew install postgresql", "winget install PostgreSQL.PostgreSQL.17"],
    find: || {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let newest = versions.map(|version| version.path().join("bin/pg_ctl")).filter(|path| path.is_file()).max();
        Ok(find("PG_CTL", &["pg_ctl"])?.or(newest))
    },
};

pub const PEBBLE: Program = Program {
    title: "Pebble",
    variable: "PEBBLE",
    debian_packages: &["pebble", "openssl"],
    elsewhere: ["", ""],
    find: || find("PEBBLE", &["pebble"]),
};

pub const COTURN: Program = Program {
    title: "coturn",
    variable: "TURNSERVER",
    debian_packages: &["coturn"],
    elsewhere: ["brew install coturn", ""],
    find: || find("TURNSERVER", &["turnserver"]),
};
