# scripts/package stages the files, and sets these variables.
name: pedalvale
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: ${MAINTAINER}
description: |-
  exercise-bike village-builder
  Pedal a real bike through a 3D valley, steer with a pad, feel the hills as
  watts, and build a village whose people follow rules that can be edited.
  It also runs studies, and a kiosk as a service that is off until enabled.
depends:
  - libc6 (>= ${LIBC})
  - libsdl2-2.0-0
  - libopenal1
  - libsndfile1 (>= 1.1.0)
  - libgl1
  - libegl1
  - libgles2
  - libgbm1
  - libgl1-mesa-dri
  - adduser
recommends:
  - bluez
  - gdal-bin
  - fontconfig
  - fonts-noto-cjk
umask: 0o022
contents:
  - {src: root/usr, dst: /usr, type: tree}
  - {src: root/lib, dst: /lib, type: tree}
  - {src: settings.yaml, dst: /etc/pedalvale/settings.yaml, type: config|noreplace}
  - {dst: /etc/pedalvale/languages, type: dir}
  - {dst: /etc/pedalvale/notices, type: dir}
scripts:
  postinstall: postinst
  preremove: prerm
  postremove: postrm
deb:
  compression: gzip
