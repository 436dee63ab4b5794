apiVersion: apps/v1
kind: Deployment
metadata: { name: shortwire-api }
spec:
  replicas: 2
  minReadySeconds: 20
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app.kubernetes.io/component: api }
  template:
    metadata:
      labels: { app.kubernetes.io/component: api }
    spec:
      containers:
        - name: shortwire
          image: shortwire
          args: [serve, write, query]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/component: api }
---
apiVersion: v1
kind: Service
metadata: { name: shortwire-api }
spec:
  selector: { app.kubernetes.io/component: api }
  ports: [{ name: http, port: 80, targetPort: api }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: shortwire-api }
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/component: api }
