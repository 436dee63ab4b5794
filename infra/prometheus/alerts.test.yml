# promtool test rules infra/prometheus/alerts.test.yml
rule_files: [alerts.yml]
tests:
  - name: a healthy installation, with its blips and old troubles
    interval: 1m
    input_series:
      - { series: 'shortwire_role_info{role="write"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="query"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="read"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="projector"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="analytics"}', values: 1x30 }
      - { series: 'shortwire_redirect_duration_seconds_bucket{le="0.1"}', values: 0+100x30 }
      - { series: 'shortwire_redirect_duration_seconds_bucket{le="1"}', values: 0+100x30 }
      - { series: 'shortwire_redirect_duration_seconds_bucket{le="+Inf"}', values: 0+100x30 }
      - { series: "shortwire_redirect_duration_seconds_count", values: 0+100x30 }
      - { series: 'shortwire_ready{instance="a"}', values: 1x18 0 1x10 }
      - { series: 'shortwire_journal_clicks_total{instance="a",outcome="lost"}', values: 7x30 }
      - { series: 'shortwire_journal_backlog_bytes{instance="a"}', values: 90000x30 }
      - { series: 'shortwire_shipped_clicks_total{instance="a",outcome="shipped"}', values: 0+900x30 }
      - { series: 'shortwire_shipped_clicks_total{instance="a",outcome="damaged"}', values: 0x30 }
      - { series: "shortwire_counted_clicks_total", values: 0+900x30 }
      - { series: "shortwire_analytics_lag_clicks", values: 2000x30 }
      - { series: 'shortwire_redirect_answers_total{answer="redirect"}', values: 0+900x30 }
      - { series: 'shortwire_redirect_answers_total{answer="notFound"}', values: 0+900x30 }
      - { series: 'shortwire_redirect_answers_total{answer="unavailable"}', values: 0+1x30 }
      - { series: 'shortwire_api_request_duration_seconds_count{status="404"}', values: 0+50x30 }
      - { series: 'shortwire_api_request_duration_seconds_count{status="503"}', values: 0+1x30 }
      - { series: 'shortwire_relay_lag_seconds{instance="a"}', values: 40x30 }
      - { series: 'shortwire_relay_lag_seconds{instance="b"}', values: 40x30 }
      - { series: "shortwire_relayed_events_total", values: 0+9x30 }
      - { series: "shortwire_projected_events_total", values: 0+9x30 }
      - { series: 'shortwire_worker_exits_total{instance="a"}', values: 0x15 1x15 }
      - { series: 'shortwire_dead_letters_total{topic="t"}', values: 3x30 }
    promql_expr_test:
      - expr: ALERTS{alertstate="firing"}
        eval_time: 20m
        exp_samples: []

  - name: analytics is gone
    interval: 1m
    input_series:
      - { series: 'shortwire_role_info{role="write"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="query"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="read"}', values: 1x30 }
      - { series: 'shortwire_role_info{role="projector"}', values: 1x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireRoleMissing",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="critical",role="analytics"}', value: 1 }]

  - name: a process is not ready
    interval: 1m
    input_series:
      - { series: 'shortwire_ready{instance="a"}', values: 0x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireNotReady",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="critical",instance="a"}', value: 1 }]

  - name: the journal is full
    interval: 1m
    input_series:
      - { series: 'shortwire_journal_clicks_total{instance="a",outcome="lost"}', values: 0x15 9x15 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireClicksLost",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="critical",instance="a"}', value: 1 }]

  - name: a journal is damaged
    interval: 1m
    input_series:
      - { series: 'shortwire_shipped_clicks_total{instance="a",outcome="damaged"}', values: 0x15 1x15 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireClicksLost",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="critical",instance="a"}', value: 1 }]

  - name: visitors get 503
    interval: 1m
    input_series:
      - { series: 'shortwire_redirect_answers_total{answer="redirect"}', values: 0+90x30 }
      - { series: 'shortwire_redirect_answers_total{answer="unavailable"}', values: 0+5x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireRedirectsFailing",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="critical"}', value: 1 }]

  - name: callers get 503
    interval: 1m
    input_series:
      - { series: 'shortwire_api_request_duration_seconds_count{status="201"}', values: 0+9x30 }
      - { series: 'shortwire_api_request_duration_seconds_count{status="503"}', values: 0+1x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireApiFailing",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="critical"}', value: 1 }]

  - name: redirects are slow
    interval: 1m
    input_series:
      - { series: 'shortwire_redirect_duration_seconds_bucket{le="0.1"}', values: 0+90x30 }
      - { series: 'shortwire_redirect_duration_seconds_bucket{le="1"}', values: 0+100x30 }
      - { series: 'shortwire_redirect_duration_seconds_bucket{le="+Inf"}', values: 0+100x30 }
      - { series: "shortwire_redirect_duration_seconds_count", values: 0+100x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireRedirectsSlow",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning"}', value: 1 }]

  - name: workers crash
    interval: 1m
    input_series:
      - { series: 'shortwire_worker_exits_total{instance="a"}', values: 0+1x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireWorkersCrashing",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning",instance="a"}', value: 1 }]

  - name: nothing has ever been shipped
    interval: 1m
    input_series:
      - { series: 'shortwire_journal_backlog_bytes{instance="a"}', values: 200x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireJournalBacklog",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning",instance="a"}', value: 1 }]

  - name: shipping is too slow
    interval: 1m
    input_series:
      - { series: 'shortwire_journal_backlog_bytes{instance="a"}', values: 300000000x30 }
      - { series: 'shortwire_shipped_clicks_total{instance="a"}', values: 0+9x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireJournalBacklog",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning",instance="a"}', value: 1 }]

  - name: the relay is stuck
    interval: 1m
    input_series:
      - { series: "shortwire_relay_lag_seconds", values: 0+60x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireRelayLag",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning"}', value: 1 }]

  - name: the projector is slow
    interval: 1m
    input_series:
      - { series: "shortwire_projector_lag_events", values: 200000x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireProjectorLag",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning"}', value: 1 }]

  - name: the projector is stuck
    interval: 1m
    input_series:
      - { series: "shortwire_relayed_events_total", values: 0+9x30 }
      - { series: "shortwire_projected_events_total", values: 5x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireProjectorLag",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning"}', value: 1 }]

  - name: analytics is slow
    interval: 1m
    input_series:
      - { series: 'shortwire_analytics_lag_clicks{partition="0"}', values: 300000x30 }
      - { series: 'shortwire_analytics_lag_clicks{partition="1"}', values: 300000x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireAnalyticsLag",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning"}', value: 1 }]

  - name: analytics is stuck
    interval: 1m
    input_series:
      - { series: "shortwire_shipped_clicks_total", values: 0+9x30 }
      - { series: "shortwire_counted_clicks_total", values: 5x30 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireAnalyticsLag",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning"}', value: 1 }]

  - name: a first dead letter
    interval: 1m
    input_series:
      - { series: 'shortwire_dead_letters_total{topic="t"}', values: _x15 1x15 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireDeadLetters",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning",topic="t"}', value: 1 }]

  - name: a later dead letter
    interval: 1m
    input_series:
      - { series: 'shortwire_dead_letters_total{topic="t"}', values: 1x15 2x15 }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ShortwireDeadLetters",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{severity="warning",topic="t"}', value: 1 }]
