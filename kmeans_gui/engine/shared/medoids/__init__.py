"""What PAM and CLARANS share."""
