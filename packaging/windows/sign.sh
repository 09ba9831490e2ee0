#!/bin/sh
# sign.sh EXE signs a program with a key that stays in Azure Artifact Signing. Jsign
# knows other services too, for which only its options here would change.
. packaging/common.sh

printf %s "$AZURE_CLIENT_SECRET" >"$work/secret"
curl -fsS -o "$work/answer" "https://login.microsoftonline.com/$AZURE_TENANT_ID/oauth2/v2.0/token" \
	-d grant_type=client_credentials -d "client_id=$AZURE_CLIENT_ID" --data-urlencode "client_secret@$work/secret" \
	-d scope=https://codesigning.azure.net/.default
TOKEN=$(jq -er .access_token "$work/answer")
export TOKEN

jsign --storetype TRUSTEDSIGNING --keystore "$AZURE_SIGNING_ENDPOINT" --alias "$AZURE_SIGNING_PROFILE" --storepass env:TOKEN \
	--tsaurl http://timestamp.acs.microsoft.com --tsmode RFC3161 --name "$name" "$1"
