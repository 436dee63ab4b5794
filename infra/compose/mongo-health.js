// Run by mongosh. Healthy once this member is the primary; the first run makes the replica set.
const admin = db.getSiblingDB('admin');
admin.auth('shortwire', fs.readFileSync('/secrets/mongo-password', 'utf8'));
if (!admin.hello().setName) rs.initiate({ _id: 'shortwire', members: [{ _id: 0, host: 'mongo:27017' }] });
quit(admin.hello().isWritablePrimary ? 0 : 1);
