# kubectl apply -k infra/kubernetes. Set the image and the settings here, and make the secret: see docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
images:
  - { name: shortwire, newName: registry.example.com/shortwire, newTag: 0.1.0 }
configMapGenerator:
  - name: shortwire
    literals:
      - SHORTWIRE_BASE_URL=https://go.example.com
      - SHORTWIRE_KAFKA_BROKERS=kafka:9092
      # Narrow this to the addresses of your ingress.
      - SHORTWIRE_TRUSTED_PROXIES=10.0.0.0/8
labels:
  - { pairs: { app.kubernetes.io/name: shortwire }, includeSelectors: true }
resources: [api.yaml, read.yaml, consumers.yaml]
patches:
  - { path: every-pod.yaml, target: { kind: Deployment|StatefulSet } }
