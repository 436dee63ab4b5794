# A StatefulSet, so that a pod that comes back finds its journal, and ships the clicks left in it.
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: shortwire-read }
spec:
  serviceName: shortwire-read
  podManagementPolicy: Parallel
  minReadySeconds: 20
  selector:
    matchLabels: { app.kubernetes.io/component: read }
  template:
    metadata:
      labels: { app.kubernetes.io/component: read }
    spec:
      containers:
        - name: shortwire
          image: shortwire
          args: [serve, read]
          resources:
            requests: { cpu: "1", memory: 1Gi }
          # The default counts the node's cores, not the pod's share. More pods take the place of more workers.
          env: [{ name: SHORTWIRE_WORKERS, value: "1" }]
          ports: [{ name: redirects, containerPort: 8080 }]
          volumeMounts: [{ name: journal, mountPath: /data }]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/component: read }
  volumeClaimTemplates:
    - metadata: { name: journal }
      spec:
        accessModes: [ReadWriteOnce]
        # Room for SHORTWIRE_JOURNAL_MEGABYTES.
        resources:
          requests: { storage: 20Gi }
---
apiVersion: v1
kind: Service
metadata: { name: shortwire-read }
spec:
  selector: { app.kubernetes.io/component: read }
  ports: [{ name: http, port: 80, targetPort: redirects }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: shortwire-read }
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/component: read }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: shortwire-read }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: shortwire-read }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 900
      policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
