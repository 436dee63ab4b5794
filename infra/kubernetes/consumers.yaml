apiVersion: apps/v1
kind: Deployment
metadata: { name: shortwire-projector }
spec:
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/component: projector }
  template:
    metadata:
      labels: { app.kubernetes.io/component: projector }
    spec:
      containers:
        - name: shortwire
          image: shortwire
          args: [serve, projector]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: shortwire-analytics }
spec:
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/component: analytics }
  template:
    metadata:
      labels: { app.kubernetes.io/component: analytics }
    spec:
      containers:
        - name: shortwire
          image: shortwire
          args: [serve, analytics]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
