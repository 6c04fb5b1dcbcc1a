language: fi
