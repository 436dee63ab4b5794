#!/bin/sh
# Fills the folder given with new passwords, once, so that no installation has a default one.
set -eu
cd "$1"
[ -e complete ] && exit

random() { od -An -tx1 -N32 /dev/urandom | tr -d ' \n'; }
mongo=$(random)
redis=$(random)

random >admin-key
random >mongo-keyfile
printf %s "$mongo" >mongo-password
printf %s "mongodb://shortwire:$mongo@mongo:27017/?replicaSet=shortwire&authSource=admin" >mongo-url
printf %s "$redis" >redis-password
printf %s "redis://:$redis@redis:6379" >redis-url
echo "requirepass $redis" >redis.conf

# Each is for one user: 999 runs MongoDB and Redis in their images, 1000 runs Shortwire.
chmod 400 ./*
chown 999 mongo-keyfile mongo-password redis-password redis.conf
chown 1000 admin-key mongo-url redis-url
touch complete
