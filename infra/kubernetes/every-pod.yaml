# What all the roles have in common. Kustomize merges it into each Deployment and StatefulSet.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    metadata:
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8081" }
    spec:
      # The pause before stopping, then SHORTWIRE_DRAIN_SECONDS, and some to spare.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      # The Service shortwire-api would otherwise set SHORTWIRE_API_PORT to its own address.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: shortwire
          envFrom:
            - configMapRef: { name: shortwire }
            - secretRef: { name: shortwire }
          ports: [{ name: api, containerPort: 8081 }]
          startupProbe:
            httpGet: { path: /healthz, port: api }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: api }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: api }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # It serves on while the Services and the ingress learn that it is going.
            preStop:
              exec: { command: [sleep, "10"] }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
