logLevel: trace
refreshSeconds: 60
