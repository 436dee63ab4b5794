# For one installation. docs/operating.md has the remedy of each alert.
groups:
  - name: shortwire
    rules:
      - alert: ShortwireRoleMissing
        expr: |
          absent(shortwire_role_info{role="write"}) or absent(shortwire_role_info{role="query"})
          or absent(shortwire_role_info{role="read"}) or absent(shortwire_role_info{role="projector"})
          or absent(shortwire_role_info{role="analytics"})
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "No process runs {{ $labels.role }}." }

      - alert: ShortwireNotReady
        expr: shortwire_ready == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} is not ready." }

      - alert: ShortwireClicksLost
        expr: |
          sum by (instance) (increase(shortwire_journal_clicks_total{outcome="lost"}[15m])) > 0
          or sum by (instance) (increase(shortwire_shipped_clicks_total{outcome="damaged"}[15m])) > 0
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} has lost clicks." }

      - alert: ShortwireRedirectsFailing
        expr: |
          sum(rate(shortwire_redirect_answers_total{answer=~"unavailable|broken"}[5m]))
          / sum(rate(shortwire_redirect_answers_total[5m])) > 0.01
        for: 2m
        labels: { severity: critical }
        annotations: { summary: Over 1% of visitors get an error. }

      - alert: ShortwireApiFailing
        expr: |
          sum(rate(shortwire_api_request_duration_seconds_count{status=~"5.."}[5m]))
          / sum(rate(shortwire_api_request_duration_seconds_count[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations: { summary: Over 5% of API requests fail. }

      - alert: ShortwireRedirectsSlow
        expr: |
          histogram_quantile(0.99, sum by (le) (rate(shortwire_redirect_duration_seconds_bucket[5m]))) > 0.25
          and sum(increase(shortwire_redirect_duration_seconds_count[5m])) >= 100
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Over 1% of redirects take more than 250 ms. }

      - alert: ShortwireWorkersCrashing
        expr: increase(shortwire_worker_exits_total[15m]) > 2
        labels: { severity: warning }
        annotations: { summary: "Redirect workers keep ending on {{ $labels.instance }}." }

      - alert: ShortwireJournalBacklog
        expr: |
          shortwire_journal_backlog_bytes > 256 * 2 ^ 20
          or (shortwire_journal_backlog_bytes > 0 unless on (instance) rate(shortwire_shipped_clicks_total[5m]) > 0)
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "Clicks pile up on {{ $labels.instance }}." }

      - alert: ShortwireRelayLag
        # Every writer reports the same outbox.
        expr: max(shortwire_relay_lag_seconds) > 60
        for: 5m
        labels: { severity: warning }
        annotations: { summary: Link events do not reach Kafka. }

      - alert: ShortwireProjectorLag
        expr: |
          sum(shortwire_projector_lag_events) > 100000
          or (sum(rate(shortwire_relayed_events_total[5m])) > 0
            unless sum(rate(shortwire_projected_events_total[5m])) > 0)
        for: 10m
        labels: { severity: warning }
        annotations: { summary: The projector is behind. }

      - alert: ShortwireAnalyticsLag
        expr: |
          sum(shortwire_analytics_lag_clicks) > 500000
          or (sum(rate(shortwire_shipped_clicks_total[5m])) > 0
            unless sum(rate(shortwire_counted_clicks_total[5m])) > 0)
        for: 10m
        labels: { severity: warning }
        annotations: { summary: The stats are behind. }

      - alert: ShortwireDeadLetters
        # A series begins with its first dead letter, which `increase` does not see.
        expr: |
          sum by (topic) (increase(shortwire_dead_letters_total[15m]) > 0
            or (shortwire_dead_letters_total unless shortwire_dead_letters_total offset 15m))
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.topic }} has records that are not valid events." }
