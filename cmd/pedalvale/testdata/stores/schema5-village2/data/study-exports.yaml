format: 1
folders:
  short: [/srv/lab/export]
