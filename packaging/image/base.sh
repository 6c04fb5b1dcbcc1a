#!/bin/sh
# Usage: packaging/image/base.sh DIR
# Installs the Debian system that the appliance stands on, as DIR/base.tar, and puts the files that boot it in DIR/boot.
# It holds nothing of the game, so scripts/image runs this again only when this file changes, or after a month.
set -eu
out=$1
: "${DEBIAN_MIRROR:=http://deb.debian.org/debian}"
suite=trixie

boot="linux-image-amd64 initramfs-tools busybox zstd shim-signed systemd-boot systemd-boot-efi-amd64-signed intel-microcode amd64-microcode"
# systemd-container has systemd-sysupdate.
services="systemd-sysv systemd-repart systemd-container udev kmod dbus polkitd udisks2 bluez alsa-utils alsa-ucm-conf"
tools="fdisk e2fsprogs dosfstools tzdata"
game="libsdl2-2.0-0 libopenal1 libsndfile1 libgl1 libegl1 libgles2 libgbm1 libgl1-mesa-dri fontconfig fonts-noto-cjk"
graphics_firmware="firmware-amd-graphics firmware-intel-graphics firmware-nvidia-graphics firmware-misc-nonfree"
bluetooth_firmware="bluez-firmware firmware-iwlwifi firmware-realtek firmware-atheros firmware-mediatek firmware-brcm80211"
sound_firmware="firmware-sof-signed firmware-intel-sound"

# The appliance has no network, so Wi-Fi's drivers and firmware are left out. Every package's licence stays.
cat >"$out/left-out" <<'END'
path-exclude=/usr/share/doc/*
path-include=/usr/share/doc/*/copyright
path-exclude=/usr/share/man/*
path-exclude=/usr/share/locale/*
path-exclude=/usr/share/fonts/opentype/noto/NotoSerifCJK*
path-exclude=/usr/lib/firmware/iwlwifi-*
path-exclude=/usr/lib/firmware/intel/iwlwifi/*
path-exclude=/usr/lib/firmware/ath1*k/*
path-exclude=/usr/lib/firmware/ath6k/*
path-exclude=/usr/lib/firmware/brcm/brcmfmac*
path-exclude=/usr/lib/firmware/cypress/*
path-exclude=/usr/lib/firmware/rtw8*/*
path-exclude=/usr/lib/firmware/rtlwifi/*
path-exclude=/usr/lib/modules/*/kernel/drivers/net/wireless/*
END

# The initial RAM disk needs only to reach a stick, a card or a disk, and initrd/scripts/pedalvale's programs.
cat >"$out/initrd-hook" <<'END'
#!/bin/sh
[ "${1:-}" != prereqs ] || exit 0
. /usr/share/initramfs-tools/hook-functions
copy_exec /usr/bin/lsblk
copy_exec /usr/sbin/sfdisk
manual_add_modules squashfs efivarfs sd_mod ahci ata_piix nvme vmd uas usb-storage xhci-pci xhci-pci-renesas ehci-pci ohci-pci uhci-hcd \
	mmc_block sdhci-pci sdhci-acpi rtsx_pci_sdmmc rtsx_usb_sdmmc virtio_pci virtio_blk virtio_scsi
END

# The user's number is fixed, since the data outlives each system.
# shellcheck disable=SC2016 # mmdebstrap's shell expands $1
mmdebstrap --variant=minbase --architectures=amd64 --components=main,non-free-firmware --dpkgopt="$out/left-out" \
	--include="$boot $services $tools $game $graphics_firmware $bluetooth_firmware $sound_firmware" \
	--setup-hook='mkdir -p "$1/etc/initramfs-tools/hooks" "$1/etc/initramfs-tools/conf.d"' \
	--setup-hook='printf "MODULES=list\nRESUME=none\nFSTYPE=none\n" >"$1/etc/initramfs-tools/conf.d/pedalvale"' \
	--setup-hook="upload '$out/initrd-hook' /etc/initramfs-tools/hooks/pedalvale" \
	--setup-hook='chmod +x "$1/etc/initramfs-tools/hooks/pedalvale"' \
	--customize-hook='chroot "$1" groupadd --gid 900 pedalvale' \
	--customize-hook='chroot "$1" useradd --system --uid 900 --gid 900 --home-dir /var/lib/pedalvale --shell /usr/sbin/nologin \
		--groups video,render,input,audio,dialout,bluetooth,systemd-journal pedalvale' \
	--customize-hook='chroot "$1" dpkg-query --show >"$1/usr/share/doc/packages.txt"' \
	--customize-hook='cd "$1/boot" && mv vmlinuz-* linux && mv initrd.img-* initrd &&
		cp ../usr/lib/shim/shimx64.efi.signed ../usr/lib/systemd/boot/efi/systemd-bootx64.efi.signed .' \
	--customize-hook="copy-out /boot '$out'" \
	--customize-hook="download /usr/lib/os-release '$out/os-release'" \
	--customize-hook='cd "$1" && rm -rf boot/* vmlinuz* initrd.img* etc/fstab etc/hostname etc/resolv.conf usr/lib/os-release && : >etc/machine-id' \
	"$suite" "$out/base.tar" \
	"deb $DEBIAN_MIRROR $suite main non-free-firmware" "deb $DEBIAN_MIRROR-security $suite-security main non-free-firmware"

# Zeros end an archive. Without them, the game's files can follow.
blocks=$(LC_ALL=C tar --list --block-number --file "$out/base.tar" | tail -n 1 | tr -dc 0-9)
truncate --size=$((blocks * 512)) "$out/base.tar"
